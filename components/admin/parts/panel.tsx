import { Fragment, type ReactElement, type ReactNode } from "react";

interface PanelProps {
  title: string;
  /** Stands opposite the title. */
  action?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, action, children }: PanelProps): ReactElement {
  return (
    <section aria-label={title} className="card min-w-0 space-y-3">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h2 className="text-xl">{title}</h2>
        {action}
      </div>
      {children}
    </section>
  );
}

export function EmptyText({ children }: { children: ReactNode }): ReactElement {
  return <p className="text-muted py-6 text-center">{children}</p>;
}

/** Names and their values. A missing value shows as a dash. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactElement {
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-1 text-sm">
      {Object.entries(facts).map(([name, value]) => (
        <Fragment key={name}>
          <dt className="text-muted">{name}</dt>
          <dd>{value ?? "–"}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
