/** The languages that the editor offers, and that a column's heading can name: a tag, its English name, then others. */
export const LANGUAGE_NAMES: readonly (readonly string[])[] =
  `en English, en-GB British_English, en-US American_English, af Afrikaans, sq Albanian Shqip, ar Arabic العربية,
  hy Armenian Հայերեն, az Azerbaijani Azərbaycanca, eu Basque Euskara, bn Bengali বাংলা, bg Bulgarian Български,
  yue Cantonese 粵語 廣東話, ca Catalan Català,
  zh Chinese_(Mandarin) 中文 Mandarin, hr Croatian Hrvatski, cs Czech Čeština, da Danish Dansk, nl Dutch Nederlands,
  et Estonian Eesti, fil Filipino, fi Finnish Suomi, fr French Français, de German Deutsch, el Greek Ελληνικά,
  gu Gujarati ગુજરાતી, he Hebrew עברית, hi Hindi हिन्दी, hu Hungarian Magyar, is Icelandic Íslenska, id Indonesian Indonesia,
  ga Irish Gaeilge, it Italian Italiano, ja Japanese 日本語, ko Korean 한국어, la Latin Latina, lv Latvian Latviešu,
  lt Lithuanian Lietuvių, ms Malay Melayu, mi Māori, nb Norwegian Norsk, fa Persian فارسی, pl Polish Polski,
  pt Portuguese Português, pa Punjabi ਪੰਜਾਬੀ, ro Romanian Română, ru Russian Русский, gd Scottish_Gaelic Gàidhlig,
  sr Serbian Српски, sk Slovak Slovenčina, sl Slovenian Slovenščina, so Somali Soomaali, es Spanish Español,
  sw Swahili Kiswahili, sv Swedish Svenska, ta Tamil தமிழ், te Telugu తెలుగు, th Thai ไทย, tr Turkish Türkçe,
  uk Ukrainian Українська, ur Urdu اردو, vi Vietnamese Tiếng_Việt, cy Welsh Cymraeg, yi Yiddish ייִדיש`
    .split(/,\s+/)
    .map((names) => names.split(" ").map((name) => name.replace("_", " ")));
