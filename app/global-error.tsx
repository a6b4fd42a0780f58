"use client";

import type { ReactElement } from "react";
import ErrorPage from "./error";
import "./globals.css";

/** Stands in for the whole layout, as when the database is down. */
export default function GlobalError(): ReactElement {
  return (
    <html lang="en">
      <body>
        <title>Something went wrong</title>
        <main className="px-4 py-16">
          <ErrorPage />
        </main>
      </body>
    </html>
  );
}
