ready = Shima 的新版本已就绪。你的进度已保存。
ready-later = 下次访问时将启用 Shima 的新版本。本局尚未保存，请先完成，或保存它的链接。
reload = 重新加载
