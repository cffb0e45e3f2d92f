// An Excel workbook as a list's text. Loaded only when one is picked.
import Papa from "papaparse";
import readWorkbook from "read-excel-file/universal";

function textOf(cell: unknown): string {
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? "");
}

/** Each sheet's rows, with tabs between cells. Where there are several sheets, each is a section. */
export async function workbookText(bytes: ArrayBuffer): Promise<string> {
  const sheets = (await readWorkbook(bytes)).filter(({ data }) => data.length > 0);
  const texts = sheets.map(({ sheet, data }) => {
    const rows = Papa.unparse(
      data.map((row) => row.map(textOf)),
      { delimiter: "\t", newline: "\n" },
    );
    return sheets.length > 1 ? `## ${sheet}\n${rows}` : rows;
  });
  return texts.join("\n");
}
