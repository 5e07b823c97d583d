<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="60000" b="60" c="5000" d="5" width="1400" height="800" format="2" id="7f0a3c52-6d1e-4b8a-9c47-2e5b8d1f6a90" name="Taller libre">
    <MassProperties mass="10" maxradius="0" minradius="0" number="99" price="0"/>
    <MetalBarProperties maxlength="250" minlength="0" number="99" price="0" breakforce="3000"/>
    <RopeProperties maxlength="0" minlength="0" number="99" price="0"/>
    <WheelProperties torque="30" decaytime="20" maxradius="0" minradius="0" number="99" price="0"/>
    <MetalPlatformProperties maxlength="250" minlength="0" number="99" price="0" breakforce="3000"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="99" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="99" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="99" price="0"/>
    <Ball posx="70" posy="222" radiusposx="85" radiusposy="222" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="1310" posy="270" radiusposx="1355" radiusposy="270" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="230" posy="280" radiusposx="240" radiusposy="280" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="250" posy="520" radiusposx="260" radiusposy="520" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="560" posy="80" radiusposx="570" radiusposy="80" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="700" posy="80" radiusposx="710" radiusposy="80" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="840" posy="80" radiusposx="850" radiusposy="80" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1220" posy="300" radiusposx="1230" radiusposy="300" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1200" posy="520" radiusposx="1210" radiusposy="520" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="520" posy="700" radiusposx="530" radiusposy="700" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="540" startposy="70" endposx="860" endposy="70" maxlength="0" minlength="0"/>
    </ObstacleCollection>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="215"/>
            <Vertex posx="70" posy="240"/>
            <Vertex posx="190" posy="262"/>
            <Vertex posx="230" posy="275"/>
            <Vertex posx="210" posy="380"/>
            <Vertex posx="250" posy="520"/>
            <Vertex posx="330" posy="660"/>
            <Vertex posx="420" posy="700"/>
            <Vertex posx="620" posy="700"/>
            <Vertex posx="620" posy="800"/>
            <Vertex posx="0" posy="800"/>
        </Terrain>
        <Terrain material="ice">
            <Vertex posx="620" posy="700"/>
            <Vertex posx="900" posy="700"/>
            <Vertex posx="900" posy="800"/>
            <Vertex posx="620" posy="800"/>
        </Terrain>
        <Terrain material="rubber">
            <Vertex posx="900" posy="700"/>
            <Vertex posx="1060" posy="700"/>
            <Vertex posx="1060" posy="800"/>
            <Vertex posx="900" posy="800"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1060" posy="700"/>
            <Vertex posx="1130" posy="670"/>
            <Vertex posx="1200" posy="520"/>
            <Vertex posx="1180" posy="380"/>
            <Vertex posx="1220" posy="300"/>
            <Vertex posx="1270" posy="320"/>
            <Vertex posx="1350" posy="320"/>
            <Vertex posx="1400" posy="260"/>
            <Vertex posx="1400" posy="800"/>
            <Vertex posx="1060" posy="800"/>
        </Terrain>
    </TerrainCollection>
</Stage>
