<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-martlet-project+json">
    <comment>Martlet project</comment>
    <comment xml:lang="de">Martlet-Projekt</comment>
    <comment xml:lang="ja">Martlet プロジェクト</comment>
    <sub-class-of type="application/json"/>
    <icon name="martlet"/>
    <glob pattern="*.martlet.json"/>
  </mime-type>
</mime-info>
