/** The game page's second script, with what play doesn't need. `view/moments/index.ts` fetches it. */
import { guardFileLinks } from "../view/files.ts";
import { setUpLinkButtons } from "../view/links.ts";
import { setUpPdf } from "../view/moments/pdf.ts";

export { prepare } from "../view/moments/prepare.ts";
export { paintResult } from "../view/moments/result.ts";
export { savePicture, shareResult } from "../view/moments/share-result.ts";

setUpPdf();
setUpLinkButtons();
guardFileLinks();
