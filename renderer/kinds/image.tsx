import './image.css';
import { Image as ImageIcon, ImagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { isImageData } from '../../src/scene/image-data';
import type { Image } from '../../src/scene/kinds/image';
import { objectName } from '../editor/naming';
import { pickPicture } from '../fields/controls/pictureFile';
import type { Subject } from '../fields/subject';
import { changeOwners, showRefusal } from '../fields/write';
import { Button } from '../ui/Button';
import { t } from '../ui/i18n';
import { showError } from '../ui/toast';
import { type EditorKind, offCanvas } from './kind';

function ImageSection({ subject }: { subject: Subject }): ReactNode {
  if (subject.owners.length !== 1) return null;
  const image = subject.owners[0] as Image;
  const replace = async (): Promise<void> => {
    const picture = await pickPicture();
    if (picture) showRefusal(changeOwners(subject, 'Picture', (owner) => void ((owner as Image).data = picture.data)));
  };
  return (
    <div className="inspector-block image-preview">
      {isImageData(image.data) && (
        <img
          src={image.data}
          alt={objectName(image)}
          style={{ imageRendering: image.pixelated ? 'pixelated' : 'auto' }}
        />
      )}
      <Button icon={ImagePlus} onClick={() => void replace().catch(showError)}>
        {t('Replace the picture…')}
      </Button>
    </div>
  );
}

export const imageEditing: EditorKind<Image> = {
  ...offCanvas,
  icon: () => ImageIcon,
  sections: { top: [ImageSection] },
  controls: { color: null },
};
