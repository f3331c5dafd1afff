/** The most that each kind of link may download, in kB. docs/performance.md has the same table. */
export const MOST_KB = { board: 270, nim: 370, pupil: 460, pathHomework: 540, teacher: 580 };

/**
 * The bytes that a link with these parts may download.
 * @param {string[]} parts
 */
export function budgetOf(parts) {
  const isForTeachers = parts.some((part) => ["Lesson", "Plan", "Pack", "Editor", "Teach", "Homework", "Worksheet", "Marking"].includes(part));
  if (parts.includes("PathHomework")) return 1000 * MOST_KB.pathHomework;
  return 1000 * (parts.includes("Nim") ? MOST_KB.nim : isForTeachers ? MOST_KB.teacher : MOST_KB.pupil);
}
