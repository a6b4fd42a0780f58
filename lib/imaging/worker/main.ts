// The engine's thread. scripts/build-worker.mjs bundles it to dist/restore-worker.mjs.
import { answerTasks } from "@/lib/imaging/threads/answer-tasks";
import { yieldToRequests } from "@/lib/imaging/threads/yield-to-requests";
import type { OutputFormat } from "./messages";
import { restoreFile } from "./restore-file";

yieldToRequests();
answerTasks(restoreFile<OutputFormat>);
