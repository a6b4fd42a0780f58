// `npm run build`. A start or a test run that follows it does not build again.
import { build } from "./launch/build-if-changed.mjs";

build();
