<?xml version="1.0" ?>
<Stage setting="mountains" gravity="9.8" maxtime="0" a="119340" b="60" c="5298" d="6" width="1000" height="600" format="2" id="d3364a30-15a2-5dac-9923-0ac997363371" name="El puntal" hint="Las uniones se doblan como bisagras. ¿Qué podría sostener el centro del puente?" hint2="Una barra también sirve para empujar: puede llevar el peso hasta la roca de abajo." hint3="Une las orillas con dos plataformas en línea recta y pon una barra desde su unión al punto fijo de abajo." idea="Un puntal trabaja a compresión: empuja el puente hacia arriba y lleva su peso hasta el suelo.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="260" minlength="40" number="3" price="25" breakforce="800"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="190" minlength="40" number="2" price="40" breakforce="250"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="240" posy="191" radiusposx="255" radiusposy="191" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="880" posy="300" radiusposx="925" radiusposy="300" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="320" posy="220" radiusposx="330" radiusposy="220" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="680" posy="260" radiusposx="690" radiusposy="260" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="500" posy="460" radiusposx="510" radiusposy="460" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="170"/>
            <Vertex posx="45" posy="115"/>
            <Vertex posx="75" posy="125"/>
            <Vertex posx="120" posy="65"/>
            <Vertex posx="160" posy="125"/>
            <Vertex posx="200" posy="202"/>
            <Vertex posx="312" posy="214"/>
            <Vertex posx="324" posy="228"/>
            <Vertex posx="300" posy="300"/>
            <Vertex posx="265" posy="390"/>
            <Vertex posx="290" posy="460"/>
            <Vertex posx="345" posy="540"/>
            <Vertex posx="360" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="410" posy="600"/>
            <Vertex posx="440" posy="535"/>
            <Vertex posx="470" posy="510"/>
            <Vertex posx="488" posy="464"/>
            <Vertex posx="512" posy="464"/>
            <Vertex posx="535" posy="520"/>
            <Vertex posx="565" posy="545"/>
            <Vertex posx="590" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="678" posy="264"/>
            <Vertex posx="692" posy="258"/>
            <Vertex posx="810" posy="276"/>
            <Vertex posx="838" posy="335"/>
            <Vertex posx="875" posy="345"/>
            <Vertex posx="915" posy="335"/>
            <Vertex posx="930" posy="260"/>
            <Vertex posx="915" posy="215"/>
            <Vertex posx="955" posy="150"/>
            <Vertex posx="1000" posy="205"/>
            <Vertex posx="1000" posy="600"/>
            <Vertex posx="650" posy="600"/>
            <Vertex posx="675" posy="520"/>
            <Vertex posx="730" posy="425"/>
            <Vertex posx="710" posy="340"/>
        </Terrain>
    </TerrainCollection>
    <CheckpointCollection>
        <Checkpoint posx="500" posy="210" radiusposx="525" radiusposy="210" radius="25" maxradius="0" minradius="0"/>
        <Checkpoint posx="660" posy="230" radiusposx="685" radiusposy="230" radius="25" maxradius="0" minradius="0"/>
    </CheckpointCollection>
</Stage>
