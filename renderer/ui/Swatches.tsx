import type { ReactNode } from 'react';

interface SwatchesProps {
  colors: readonly string[];
  onPick(color: string): void;
}

/** A button for each colour. */
export function Swatches({ colors, onPick }: SwatchesProps): ReactNode {
  return (
    <div className="swatches">
      {colors.map((hex) => (
        <button
          key={hex}
          type="button"
          className="swatch"
          style={{ color: hex }}
          aria-label={hex}
          onClick={() => onPick(hex)}
        />
      ))}
    </div>
  );
}
