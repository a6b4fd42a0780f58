import { timestamp, uuid } from "drizzle-orm/pg-core";

// These return types are left to inference, since Drizzle derives each row's type from them.

export const id = () => uuid().primaryKey().defaultRandom();

export const moment = () => timestamp({ withTimezone: true });

export const createdAt = () => moment().notNull().defaultNow();

export const updatedAt = () =>
  moment()
    .notNull()
    .defaultNow()
    .$onUpdate(() => new Date());
