/** The card for the box, on a server. It is the offline page's script, given the server's address. */
import "./offline/card.ts";
