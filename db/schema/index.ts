export * from "./cart";
export * from "./mail";
export * from "./orders";
export * from "./restorations";
export * from "./users";
