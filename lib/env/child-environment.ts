/** For a process that runs one of our plain bundles, which must not inherit the parent's loaders. */
export function childEnvironment(): NodeJS.ProcessEnv {
  return { ...process.env, NODE_OPTIONS: "" };
}
