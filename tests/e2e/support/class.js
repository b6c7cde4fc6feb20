// An assignment with every kind of task, and what a small class has handed in for it.
import { assignmentCode, resultFile } from "./assignment.js";
import { action } from "./input.js";
import { CLASSIC } from "./programs.js";

const right = (answer) => `answers=question_0_${answer}`;
const corrected = (wrong, answer) => `answers=question_1_${answer}&wrong=question_${wrong}`;
const question = (ask, more) => ["lessons", { ask, question: `A **${ask}** question about $2^n$`, hint: "Look again.", ...more }];
const program = (text, tested) => `program=${encodeURIComponent(text)}&tested=${Array(8).fill(tested)}`;
const [TOWER, HEAPS] = ["hanoi?disks=2&hide=hint,solve", "nim?heaps=1,2&hide=hint"];

/** By name: the task, a good pupil's work on it, and a weaker one's. */
const TASKS = {
  number: [question("number", { key: 7 }), right(7), corrected(8, 7)],
  choose: [question("choose", { key: 2, choice1: "Odd", choice2: "Even" }), right(2), corrected(1, 2)],
  text: [question("text"), right("Halving"), right("Guessing")],
  numbers: [question("numbers", { key: "31,63" }), right("31,63"), ""],
  equation: [question("equation", { key: "2 * x = 1" }), right(3), corrected(2, 3)],
  solve: [question("solve", { beside: TOWER }), right("ABACBC"), right("ACCBACBC")],
  fewest: [question("fewest", { beside: TOWER }), right("ABACBC"), ""],
  reach: [question("reach", { key: "B?", beside: TOWER }), right("AB"), ""],
  cell: [question("cell", { key: "row=5 column=7", beside: "table?size=8" }), right("5,7"), ""],
  win: [question("win", { beside: HEAPS }), right("2:1,1:0,2:0"), ""],
  "winning-move": [question("winning-move", { beside: HEAPS }), right("2:1"), ""],
  evaluate: [question("evaluate", { key: "1 using 3", beside: "calc" }), right("2*3"), ""],
  hanoi: [["hanoi", { disks: 2 }], "moves=AB,AC,BC", "moves=AC,CB,AC,BC"],
  quiz: [["table", { mode: "quiz", size: 4, ask: "1+2,2+3" }], "answers=3,1", "answers=3,2"],
  nim: [["nim", { heaps: "1,2", seed: 1 }], "moves=2:1,1:0,2:0", "moves=2:0,1:0"],
  strip: [["nim", { game: "kayles", fill: 3 }], "answers=0,1,2,3", "answers=0,0,1"],
  code: [["code", { disks: 2 }], program(CLASSIC, "auto"), program('move("A", "C")', "AC")],
  lesson: [["lessons", { name: "nim-addition" }], "", ""],
};

export const TASK_NAMES = Object.keys(TASKS);
export const EVERY_TASK = assignmentCode("Every kind", ...Object.values(TASKS).map(([task]) => task));
/** An assignment with only this task. */
export const oneTask = (name) => assignmentCode("", TASKS[name][0]);

export const RESULTS = ["Ada", "Ben", "Maximiliane von Hohenzollern-Sigmaringen"].map((name, index) =>
  resultFile(`${name}.json`, name, Object.values(TASKS).map(([, good, weak]) => (index === 1 ? weak : good)), EVERY_TASK),
);

/** On the teacher's page. */
export async function collectResults(page) {
  await action(page, "results").press("Enter");
  await page.locator(".drop-zone input[type=file]").setInputFiles(RESULTS);
  await page.locator(".gradebook tbody tr").nth(RESULTS.length - 1).waitFor();
}
