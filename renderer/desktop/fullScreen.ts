import { create } from 'zustand';

export const useFullScreen = create<boolean>(() => false);
