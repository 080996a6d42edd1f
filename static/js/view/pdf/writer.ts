/** The PDF writer's entry. It is built into `built/pdf/`, beside its fonts, and `view/pdfs.ts` loads it. */
import bold from "../../../fonts/bold.ttf";
import regular from "../../../fonts/regular.ttf";
import type { Printout } from "./flow.ts";
import { addPreviewFonts } from "./preview.ts";
import { writePdf } from "./write-pdf.ts";

export { GolfError } from "../../golf/errors.ts";
export { addressCardPrintout } from "./address-card.ts";
export { gamePrintout } from "./game.ts";
export { showPrintout } from "./preview.ts";
export { sheetPrintout } from "./sheet.ts";
export { sheetFromQuery } from "./sheet-query.ts";

async function fetchFont(path: string) {
  const answer = await fetch(new URL(path, import.meta.url));
  if (!answer.ok) throw new Error(`${path}: ${answer.status}`);
  return new Uint8Array(await answer.arrayBuffer());
}

const FONTS = { regular: await fetchFont(regular), bold: await fetchFont(bold) };

export const pdfFile = (printout: Printout) =>
  new File([writePdf(printout, FONTS)], printout.fileName, { type: "application/pdf" });

addPreviewFonts(FONTS);
