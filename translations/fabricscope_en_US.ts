<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en_GB">
<context>
    <name>fabricscope::Tr</name>
    <message>
        <source>Cancelled. The case is as it was.</source>
        <translation>Canceled. The case is as it was.</translation>
    </message>
</context>
</TS>
