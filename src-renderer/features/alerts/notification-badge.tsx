export function NotificationBadge(): null {
  return null;
}
