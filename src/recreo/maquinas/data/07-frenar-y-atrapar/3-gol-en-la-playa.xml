<?xml version="1.0" ?>
<Stage setting="coast" gravity="9.8" maxtime="0" a="114480" b="60" c="6849" d="8" width="1000" height="600" hold="3" format="2" id="5125bf38-2513-5b32-b2ff-f00066ade687" name="¡Gol en la playa!" hint="Una lona tirante se rompe con el pelotazo. ¿Por qué las redes de fútbol cuelgan flojas?" hint2="Una red floja acompaña a la pelota y la frena poco a poco, con menos fuerza." hint3="Saca una lona de cada punto fijo y únelas hacia el fondo de la portería, para que la red quede floja." idea="Cuanto más dura la frenada, menos fuerza hace falta: por eso una red floja aguanta el pelotazo.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="200" minlength="60" number="3" price="30" breakforce="1400"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="63" posy="70" radiusposx="78" radiusposy="70" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="730" posy="495" radiusposx="785" radiusposy="495" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="720" posy="330" radiusposx="730" radiusposy="330" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="720" posy="520" radiusposx="730" radiusposy="520" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="715" startposy="312" endposx="900" endposy="322" maxlength="0" minlength="0"/>
        <Obstacle startposx="900" startposy="322" endposx="950" endposy="590" maxlength="0" minlength="0"/>
    </ObstacleCollection>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="30"/>
            <Vertex posx="35" posy="45"/>
            <Vertex posx="55" posy="92"/>
            <Vertex posx="130" posy="240"/>
            <Vertex posx="200" posy="330"/>
            <Vertex posx="280" posy="390"/>
            <Vertex posx="360" posy="418"/>
            <Vertex posx="440" posy="425"/>
            <Vertex posx="510" posy="415"/>
            <Vertex posx="505" posy="460"/>
            <Vertex posx="540" posy="485"/>
            <Vertex posx="620" posy="502"/>
            <Vertex posx="720" posy="524"/>
            <Vertex posx="800" posy="545"/>
            <Vertex posx="785" posy="572"/>
            <Vertex posx="805" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="690" posy="300"/>
            <Vertex posx="900" posy="300"/>
            <Vertex posx="900" posy="550"/>
            <Vertex posx="690" posy="550"/>
        </Zone>
    </ZoneCollection>
</Stage>
