/** Blue and orange stay apart for colour-blind eyes too. */
export const SEAT_COLOURS = [0x2f7df6, 0xf2561d] as const;

export const STEEL = 0xc4ccd8;
export const IRON = 0x4a5060;
export const WOOD = 0x6b4226;
export const GOLD = 0xf0b93c;
export const WIND = 0xbdf4ff;
export const FIRE = 0xffa02e;
export const HAZE = 0xf3bb94;
