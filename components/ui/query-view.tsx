"use client";

import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button } from "./button";
import { ErrorView, Loading } from "./page-states";

interface QueryViewProps<Data> {
  query: UseQueryResult<Data>;
  errorTitle: string;
  /** Said before the cause. */
  errorText?: ReactNode;
  children(data: Data): ReactNode;
}

/** The loading and error states of a section. Data that is on screen stays if a refresh fails. */
export function QueryView<Data>({
  query,
  errorTitle,
  errorText,
  children,
}: QueryViewProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading />;
  return (
    <ErrorView
      isSection
      title={errorTitle}
      actions={<Button onClick={() => query.refetch()}>Try Again</Button>}
    >
      {errorText && <p>{errorText}</p>}
      <p>{query.error.message}</p>
    </ErrorView>
  );
}
