// The smallest Excel and Word files that hold a list.
import { strToU8, zipSync } from "fflate";

const SCHEMAS = "http://schemas.openxmlformats.org";
const RELATIONSHIP = `${SCHEMAS}/officeDocument/2006/relationships`;
const SHEET = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;

const each = <T>(items: T[], xmlOf: (item: T, at: number) => string) => items.map(xmlOf).join("");
const zipped = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));

export function workbook(sheets: Record<string, string[][]>): Uint8Array {
  const names = Object.keys(sheets);
  const cell = (text: string, place: string) => `<c r="${place}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const row = (cells: string[], at: number) =>
    `<row r="${at + 1}">${each(cells, (text, column) => cell(text, `${"ABCD"[column]}${at + 1}`))}</row>`;
  const listed = each(names, (name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`);
  const related = each(
    names,
    (_, at) => `<Relationship Id="r${at}" Type="${RELATIONSHIP}/worksheet" Target="worksheets/sheet${at}.xml"/>`,
  );
  return zipped({
    "xl/workbook.xml": `<workbook ${SHEET} xmlns:r="${RELATIONSHIP}"><sheets>${listed}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${related}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet ${SHEET}><sheetData>${each(sheets[name], row)}</sheetData></worksheet>`,
      ]),
    ),
  });
}

/** A heading above a table. */
export function wordDocument(heading: string, rows: string[][]): Uint8Array {
  const paragraph = (text: string, style = "") => `<w:p>${style}<w:r><w:t>${text}</w:t></w:r></w:p>`;
  const table = each(rows, (cells) => `<w:tr>${each(cells, (text) => `<w:tc>${paragraph(text)}</w:tc>`)}</w:tr>`);
  const body = `${paragraph(heading, '<w:pPr><w:pStyle w:val="Heading1"/></w:pPr>')}<w:tbl>${table}</w:tbl>`;
  return zipped({
    "word/document.xml": `<w:document xmlns:w="${SCHEMAS}/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
  });
}
