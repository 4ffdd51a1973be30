import { Icon, type IconName } from "./icon";

interface Props {
  label: string;
  icon: IconName;
  look?: "tile" | "camera";
  accept?: string;
  onFile: (file: File) => void;
}

/** A button that asks for a file. "camera" takes a new photo, and shows only on a touch screen. */
export function FileAction({ label, icon, look, accept, onFile }: Props) {
  return (
    <label class={`action ${look ?? ""}`}>
      <Icon name={icon} />
      <span>{label}</span>
      <input
        type="file"
        accept={accept}
        capture={look === "camera" ? "environment" : undefined}
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) onFile(file);
          input.value = "";
        }}
      />
    </label>
  );
}
