import type { ReactNode } from "react";
import type { ArtistJob } from "@/lib/domain/replies/artist";

export function QuestionList({
  questions,
  isAwaitingAnswer,
}: Pick<ArtistJob, "questions" | "isAwaitingAnswer">): ReactNode {
  if (questions.length === 0) return null;
  return (
    <ul
      aria-label="Questions"
      className="bg-mat space-y-3 rounded-xl p-3 wrap-anywhere whitespace-pre-line"
    >
      {questions.map(({ question, askedAt, answer }, index) => (
        <li key={askedAt}>
          <p>
            <span className="font-semibold">Question:</span> {question}
          </p>
          <p>
            <span className="font-semibold">Answer:</span>{" "}
            {answer ??
              (isAwaitingAnswer && index === questions.length - 1
                ? "None yet."
                : "None was given.")}
          </p>
        </li>
      ))}
    </ul>
  );
}
