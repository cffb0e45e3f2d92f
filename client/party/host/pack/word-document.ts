// A Word document as a list's text. Loaded only when one is picked.
import mammoth from "mammoth";

const NO_PICTURES = mammoth.images.imgElement(() => Promise.resolve({ src: "" }));

function oneLine(element: Element): string {
  return (element.textContent ?? "").replace(/\s+/g, " ").trim();
}

function linesOf(element: Element): string[] {
  const text = element.textContent ?? "";
  if (element.matches("tr")) return [Array.from(element.children, oneLine).join("\t")];
  if (element.matches("h1, h2, h3, h4, h5, h6")) return [`## ${oneLine(element)}`];
  if (element.matches("p")) return [text];
  const lines: string[] = [];
  if (!element.matches("li")) {
    for (const child of Array.from(element.children)) lines.push(...linesOf(child));
    return lines;
  }
  for (const inner of Array.from(element.children).filter((child) => child.matches("ul, ol"))) {
    lines.push(...linesOf(inner));
    inner.remove();
  }
  return [`• ${element.textContent}`, ...lines];
}

/** A line for each paragraph, list item and row of a table. A heading starts a section. */
export async function documentText(bytes: ArrayBuffer): Promise<string> {
  const options = { convertImage: NO_PICTURES, ignoreEmptyParagraphs: false, styleMap: "p[style-name='Title'] => h1" };
  const { value } = await mammoth.convertToHtml({ arrayBuffer: bytes }, options);
  // A line break and the end of a cell's paragraph have no text of their own. A parsed page runs and loads nothing.
  const html = value.replace(/<br \/>/g, "\n").replace(/<\/p>(?=<p>)/g, "</p> ");
  return linesOf(new DOMParser().parseFromString(html, "text/html").body).join("\n");
}
