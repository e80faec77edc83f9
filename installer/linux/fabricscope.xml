<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-fabricscope-case">
    <comment>Fabricscope case</comment>
    <comment xml:lang="de">Fabricscope-Fall</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="fabricscope"/>
    <glob pattern="*.fscase"/>
    <!-- SQLite's application_id. The priority is above that of a plain SQLite file. -->
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="FSC1"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
