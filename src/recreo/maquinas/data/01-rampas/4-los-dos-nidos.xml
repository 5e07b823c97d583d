<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="120960" b="60" c="2785" d="3" width="1400" height="700" format="2" id="2eca6da9-9611-5b6e-b624-a126dc4a2e62" name="Los dos nidos" hint="Compara la altura de la pelota con la de cada nido. ¿A cuál puede llegar?" hint2="Sin un empujón, la pelota nunca sube más alto que donde empezó, aunque el nido esté cerca." hint3="Saca del pico derecho una plataforma larga que pase sobre el otro pico. Con otra, haz la subida al nido bajo." idea="Bajar da velocidad y subir la gasta: por sí sola, la pelota nunca supera la altura de la que partió.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="240" minlength="40" number="3" price="50"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="15" minradius="5" number="2" price="20"/>
    <Ball posx="550" posy="200" radiusposx="565" radiusposy="200" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="72" posy="128" radiusposx="114" radiusposy="128" radius="42" maxradius="0" minradius="0"/>
        <ExitArea posx="1308" posy="395" radiusposx="1356" radiusposy="395" radius="48" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="460" posy="350" radiusposx="470" radiusposy="350" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="640" posy="350" radiusposx="650" radiusposy="350" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1060" posy="530" radiusposx="1070" radiusposy="530" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1230" posy="410" radiusposx="1240" radiusposy="410" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="460" posy="345"/>
            <Vertex posx="435.1" posy="379.6"/>
            <Vertex posx="411.1" posy="411.4"/>
            <Vertex posx="387.4" posy="439.9"/>
            <Vertex posx="363.5" posy="464.1"/>
            <Vertex posx="339.1" posy="483.1"/>
            <Vertex posx="314.1" posy="495.8"/>
            <Vertex posx="288.4" posy="500.9"/>
            <Vertex posx="262.4" posy="497.1"/>
            <Vertex posx="236.4" posy="482.8"/>
            <Vertex posx="211.1" posy="456.3"/>
            <Vertex posx="187.3" posy="415.8"/>
            <Vertex posx="165.8" posy="359.3"/>
            <Vertex posx="148" posy="284.8"/>
            <Vertex posx="135" posy="190"/>
            <Vertex posx="128" posy="150"/>
            <Vertex posx="112" posy="160"/>
            <Vertex posx="95" posy="172"/>
            <Vertex posx="50" posy="172"/>
            <Vertex posx="28" posy="150"/>
            <Vertex posx="18" posy="90"/>
            <Vertex posx="0" posy="80"/>
            <Vertex posx="0" posy="700"/>
            <Vertex posx="490" posy="700"/>
            <Vertex posx="470" posy="620"/>
            <Vertex posx="492" posy="540"/>
            <Vertex posx="468" posy="460"/>
            <Vertex posx="480" posy="380"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="640" posy="345"/>
            <Vertex posx="678.5" posy="384.6"/>
            <Vertex posx="716.3" posy="421.8"/>
            <Vertex posx="754" posy="455.7"/>
            <Vertex posx="792.2" posy="485.4"/>
            <Vertex posx="831.2" posy="510"/>
            <Vertex posx="871.8" posy="528.6"/>
            <Vertex posx="914.5" posy="540.3"/>
            <Vertex posx="959.7" posy="544.2"/>
            <Vertex posx="1008" posy="539.4"/>
            <Vertex posx="1060" posy="525"/>
            <Vertex posx="1090" posy="535"/>
            <Vertex posx="1190" posy="540"/>
            <Vertex posx="1228" posy="500"/>
            <Vertex posx="1216" posy="450"/>
            <Vertex posx="1230" posy="405"/>
            <Vertex posx="1255" posy="408"/>
            <Vertex posx="1280" posy="440"/>
            <Vertex posx="1335" posy="442"/>
            <Vertex posx="1365" posy="400"/>
            <Vertex posx="1368" posy="300"/>
            <Vertex posx="1345" posy="245"/>
            <Vertex posx="1400" posy="215"/>
            <Vertex posx="1400" posy="700"/>
            <Vertex posx="610" posy="700"/>
            <Vertex posx="632" posy="610"/>
            <Vertex posx="608" posy="530"/>
            <Vertex posx="630" posy="450"/>
            <Vertex posx="620" posy="380"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1375" posy="237"/>
            <Vertex posx="1375" posy="221"/>
            <Vertex posx="1399" posy="221"/>
            <Vertex posx="1382" posy="198"/>
            <Vertex posx="1394" posy="198"/>
            <Vertex posx="1377" posy="177"/>
            <Vertex posx="1387" posy="177"/>
            <Vertex posx="1370" posy="154"/>
            <Vertex posx="1353" posy="177"/>
            <Vertex posx="1363" posy="177"/>
            <Vertex posx="1346" posy="198"/>
            <Vertex posx="1358" posy="198"/>
            <Vertex posx="1341" posy="221"/>
            <Vertex posx="1365" posy="221"/>
            <Vertex posx="1365" posy="237"/>
        </Terrain>
    </TerrainCollection>
</Stage>
