/** The records and milestones of the open game, judged against the other games on this phone. */
import { milestones } from "../../golf/group/milestones.ts";
import { gameId } from "./games.ts";
import { ourResultsInSlices } from "./our-games.ts";

export const milestonesOnPhone = async () => milestones(await ourResultsInSlices(), gameId());
