import { join } from 'node:path';
import { dataFolder } from '../data-folder';

export const encoderFolder = () => process.env.SHOKEN_ENCODER || join(dataFolder(), 'encoder');
