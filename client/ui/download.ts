const KEPT_MS = 60_000;

export function download(fileName: string, text: string, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  link.download = fileName;
  link.click();
  // Safari reads the blob only after its user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
