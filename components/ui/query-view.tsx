"use client";

import type { UseQueryResult } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { hasCode } from "@/lib/client/api/api";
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

/** A query forgets its error while it asks again, so a polling screen would flip to its spinner. */
function useStandingError({ error, errorUpdateCount }: UseQueryResult<unknown>): Error | null {
  const [lastError, setLastError] = useState(error);
  if (error && error !== lastError) setLastError(error);
  return errorUpdateCount > 0 ? (error ?? lastError) : null;
}

/** The loading and error states of a section. Data that is on screen stays if a refresh fails. */
export function QueryView<Data>({
  query,
  errorTitle,
  errorText,
  wayOut,
  children,
}: QueryViewProps<Data>): ReactNode {
  const error = useStandingError(query);
  if (query.data !== undefined) return children(query.data);
  if (!error) return <Loading />;
  const tryAgain = (
    <Button isBusy={query.isFetching} onClick={() => query.refetch()}>
      Try Again
    </Button>
  );
  return (
    <ErrorView
      isSection
      title={errorTitle}
      actions={wayOut && hasCode(error, "not_found") ? wayOut : tryAgain}
    >
      {errorText && <p>{errorText}</p>}
      <p>{error.message}</p>
    </ErrorView>
  );
}
