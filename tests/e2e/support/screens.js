// Every screen of the site, and the way to it.
import { TWO_TASKS } from "./assignment.js";
import { allHasLoaded } from "./checks.js";
import { EVERY_TASK, TASK_NAMES, collectResults, oneTask } from "./class.js";
import { CLASSIC } from "./programs.js";

export const button = (action) => `[data-action="${action}"]`;
const seen = (selector) => (page) => page.locator(selector).first().waitFor();
export const A_TO_B = ['[data-peg="A"]', '[data-peg="B"]'];

/** A name, an address, and the steps that put the page in use: a selector to press, or a function of the page. */
export const ROUTES = [
  ["Hanoi", "#/hanoi", ...A_TO_B, button("hint"), button("setup")],
  ["Hanoi, solved", "#/hanoi?disks=1&goal=B", ...A_TO_B, button("review")],
  ["Hanoi's views", "#/hanoi?disks=3&views=moves,recursion,binary,graph", seen("[data-view]"), ...A_TO_B],
  ["blind Hanoi", "#/hanoi?mode=blind", button("run")],
  ["the race", "#/hanoi?mode=race", ...A_TO_B],
  ["the duel", "#/hanoi?mode=duel", ...A_TO_B],
  ["the legend", "#/hanoi?mode=legend", button("share")],
  ["the levels", "#/hanoi?level=2", button("challenges"), seen(".level")],
  ["programming", "#/code"],
  ["the table", "#/table?op=mul&size=8&cell=5,7", button("setup")],
  ["the quiz", "#/table?mode=quiz&size=8&seed=1", button("check")],
  ["the table of 256", "#/table?op=mul&size=256&cell=20,7"],
  ["Nim", "#/nim?opponent=human", button("hint"), button("explain"), button("setup")],
  ["a coin game", "#/nim?game=corners&seed=1", button("hint")],
  ["Wythoff's game", "#/nim?game=wythoff&heaps=4,6", button("hint")],
  ["a game graph", "#/nim?game=graph&edges=a-b,a-c,b-c&tokens=a"],
  ["the calculator", "#/calc?expr=5*7"],
  ["the lessons", "#/lessons"],
  ["a lesson", "#/lessons/hanoi-first-tower", ...A_TO_B, button("next")],
  ["a worksheet", "#/lessons/nim-addition?view=worksheet"],
  ["the guide", "#/guide"],
  ["a chapter", "#/guide/recursion"],
  ["the teacher's page", "#/teach"],
  ["an assignment in the making", `#/teach?tasks=${TWO_TASKS}`],
  ["an assignment", `#/assignment?tasks=${TWO_TASKS}`, ...A_TO_B],
  ["privacy", "#/privacy"],
];

const tile = (name) => `[data-tile="${name}"]`;
const typed = (selector, text) => (page) => page.locator(selector).fill(text);
const discussed = (task) => [collectResults, button("discussion"), `.chain .button >> nth=${TASK_NAMES.indexOf(task)}`];
const program = (text) => `#/code?disks=3&program=${encodeURIComponent(text)}`;
const task = (name) => `#/assignment?tasks=${oneTask(name)}`;
const WIN = [...A_TO_B, seen(".sequels .button")];

/** The sheets, dialogs, verdicts and projector views behind the routes. */
export const INNER_SCREENS = [
  ["the win card beside the views", "#/hanoi?disks=1&goal=B&views=moves,graph", seen("[data-view]"), ...WIN],
  ["the solver", "#/hanoi?disks=3", button("solve"), button("pause")],
  ["the editor of positions", "#/hanoi?panel=setup", button("advanced"), button("arrange")],
  ["the calendar", "#/hanoi?daily=today", button("challenges"), seen(".calendar")],
  ["the figures", "#/hanoi?disks=1&goal=B", ...WIN, button("challenges"), button("show-figures")],
  ["a sheet over the legend's controls", "#/hanoi?mode=legend", seen(".legend"), button("share")],
  ["a verdict on a list", "#/hanoi?mode=blind&disks=2", typed("textarea", "AB AB"), button("run")],
  ["Hanoi on a projector", "#/hanoi?present=1&views=recursion", seen("[data-view]"), ...A_TO_B],
  ["a tested program", program(CLASSIC), button("test"), seen(".code-results")],
  ["a faulty program", program('move("B", "C")'), button("run"), button("starters"), seen(".code [role=alert]")],
  ["a field's card", "#/table?op=mul&cell=5,7&explain=field"],
  ["binary tables on a projector", "#/table?op=both&size=8&base=2&cell=5,7&explain=mex&present=1"],
  ["the Grundy strip and plot", "#/nim?game=kayles&strip=1&plot=1"],
  ["the graph editor", "#/nim?game=graph", button("draw")],
  ["Chomp on a projector", "#/nim?game=chomp&present=1&analysis=1"],
  ["the calculator's refusal", "#/calc?expr=2^3^2"],
  ["a lesson on a projector", "#/lessons/hanoi-programming?present=1"],
  ["a lesson's summary", "#/lessons/nim-addition?step=summary"],
  ["a question to choose in", task("choose"), '[data-choice="1"]'],
  ["a question beside a game", task("winning-move")],
  ["a strip to fill in", task("strip")],
  ["handing in", `#/assignment?tasks=${EVERY_TASK}`, button("summary"), button("restart")],
  ["the question editor", `#/teach?tasks=${oneTask("choose")}`, tile("scorm")],
  ["the lesson editor", "#/teach", tile("lessons"), button("adapt-lesson")],
  ["the results", "#/teach", collectResults, `.gradebook td button >> nth=${TASK_NAMES.indexOf("hanoi")}`],
  ["the discussion of a question", "#/teach", ...discussed("number")],
  ["the discussion of a tower", "#/teach", ...discussed("hanoi")],
  ["deleting what is saved", "#/hanoi", ...A_TO_B, (page) => page.goto("#/privacy"), button("delete")],
];

export async function goTo(page, address, steps) {
  await page.goto(address);
  await page.locator("main .nimtower").first().waitFor();
  for (const step of steps) await (typeof step === "string" ? page.locator(step).first().press("Enter") : step(page));
  await allHasLoaded(page);
}
