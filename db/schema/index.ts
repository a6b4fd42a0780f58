export * from "./audit";
export * from "./cart";
export * from "./mail";
export * from "./orders";
export * from "./proofs";
export * from "./restorations";
export * from "./studio";
export * from "./users";
