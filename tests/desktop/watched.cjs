// Starts the app, recording from its first moment the notifications and tray menus that a bare display cannot show.
const { app, Notification, Tray } = require('electron');

globalThis.notifications = [];
app.once('ready', () => {
  Notification.prototype.show = function () {
    globalThis.notifications.push(this);
  };
  const { setContextMenu } = Tray.prototype;
  Tray.prototype.setContextMenu = function (menu) {
    globalThis.trayMenu = menu;
    setContextMenu.call(this, menu);
  };
});

require('./days-later.cjs');
