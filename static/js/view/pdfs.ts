/** Making a PDF on the phone. The writer is large, so a page loads it only when it is wanted. */
import { _, N_ } from "../golf/wording/language.ts";
import { builtFile } from "../keeping/built-files.ts";
import { saveFile } from "./files.ts";
import type { Printout } from "./pdf/flow.ts";

export type Writer = typeof import("./pdf/writer.ts");

export const NEEDS_CONNECTION = N_("The first PDF needs a connection.");
let failedLoads = 0;

/** Loads the script that makes PDFs. Resolves to undefined if it is not cached and can't be fetched. */
export function loadWriter(): Promise<Writer | undefined> {
  // A browser never retries a module that failed to load, unless its address differs.
  return import(`${builtFile("pdf/writer.js")}#${failedLoads}`).catch(() => {
    failedLoads++;
  });
}

/** Lays a document out and passes it on. Returns what went wrong, or an empty text. */
export async function withPrintout(
  layOut: (writer: Writer) => Printout,
  use: (printout: Printout, writer: Writer) => void,
) {
  const writer = await loadWriter();
  if (!writer) return _(NEEDS_CONNECTION);
  try {
    use(layOut(writer), writer);
    return "";
  } catch (error) {
    if (error instanceof writer.GolfError) return error.message;
    throw error;
  }
}

/** Makes a PDF and hands it to the person. Returns what went wrong, or an empty text. */
export const savePdf = (layOut: (writer: Writer) => Printout) =>
  withPrintout(layOut, (printout, writer) => saveFile(writer.pdfFile(printout)));
