import { lookOf } from "./states";

export function StateBadge({ state }: { state: string }) {
  const { color, icon: Icon } = lookOf(state);
  return (
    <span className="badge" style={{ "--state": `var(${color})` }}>
      <Icon aria-hidden />
      {state}
    </span>
  );
}
