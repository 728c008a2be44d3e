export function AnnouncementPopup(): null {
  return null;
}
