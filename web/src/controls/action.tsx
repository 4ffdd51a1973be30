import { Icon, type IconName } from "./icon";

interface Props {
  label: string;
  icon?: IconName;
  /** "bare" shows the icon alone. */
  look?: "primary" | "quiet" | "tile" | "bare";
  disabled?: boolean;
  onClick: () => void;
}

/** A button. It stays focusable when disabled, so that the keyboard never loses its place. */
export function Action({ label, icon, look, disabled = false, onClick }: Props) {
  const bare = look === "bare";
  return (
    <button
      type="button"
      class={`action ${look ?? ""}`}
      aria-label={bare ? label : undefined}
      title={bare ? label : undefined}
      aria-disabled={disabled}
      onClick={disabled ? undefined : () => onClick()}
    >
      {icon && <Icon name={icon} />}
      {!bare && <span>{label}</span>}
    </button>
  );
}
