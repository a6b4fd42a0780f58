"use client";

import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { hasCode } from "@/lib/client/api";
import { Button } from "./button";
import { ErrorView, Loading } from "./page-states";

interface QueryViewProps<Data> {
  query: UseQueryResult<Data>;
  errorTitle: string;
  /** Said before the cause. */
  errorText?: ReactNode;
  /** Offered in place of Try Again when the thing does not exist. */
  wayOut?: ReactNode;
  children(data: Data): ReactNode;
}

/** The loading and error states of a section. Data that is on screen stays if a refresh fails. */
export function QueryView<Data>({
  query,
  errorTitle,
  errorText,
  wayOut,
  children,
}: QueryViewProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading />;
  const tryAgain = <Button onClick={() => query.refetch()}>Try Again</Button>;
  return (
    <ErrorView
      isSection
      title={errorTitle}
      actions={wayOut && hasCode(query.error, "not_found") ? wayOut : tryAgain}
    >
      {errorText && <p>{errorText}</p>}
      <p>{query.error.message}</p>
    </ErrorView>
  );
}
