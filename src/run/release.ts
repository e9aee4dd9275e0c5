/** Today's rules as a `Release`. `npm run freeze` bundles this file with all that it imports, so none of that may touch the page. */
export { openLink } from "./links/open";
export { openReplay } from "./playback";
