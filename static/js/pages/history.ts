/** The script that the game page loads once its game is decided. `view/moments/load-history.ts` fetches it. */
export { showHistory, shownMilestones } from "../view/moments/history.ts";
