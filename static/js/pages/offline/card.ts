/** A card with the app's address as a QR code. A server's own page loads this too, and supplies the address. */
import { encode } from "uqr";
import { hasServer } from "../../keeping/addresses.ts";
import { one } from "../../view/dom.ts";
import type { PaperName } from "../../view/pdf/flow.ts";
import { languageNeutralAddress } from "../../view/phone/language.ts";
import { field, startPage } from "../../view/phone/page.ts";
import { setUpPreview } from "../../view/phone/print-preview.ts";

startPage(() => {
  const form = one(document, "main form") as HTMLFormElement;
  const home = hasServer() ? new URL("/", location.href) : new URL(".", languageNeutralAddress("index"));
  const address = form.dataset.address ?? home.href;
  const squares = encode(address, { border: 0, ecc: "M" }).data;
  setUpPreview(form, (writer) => writer.addressCardPrintout(address, squares, field(form, "paper").value as PaperName));
});
