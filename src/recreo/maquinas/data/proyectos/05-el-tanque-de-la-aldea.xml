<?xml version="1.0" ?>
<Stage setting="snow" gravity="9.8" maxtime="0" a="60000" b="60" c="5000" d="5" width="900" height="1000" hold="10" budget="4100" heft="30" wind="85" format="3" id="2a55d225-f10e-4879-b88f-9f0818632f13" name="El tanque de la aldea" hint="Cuando el viento empuja la torre, ¿qué pata trabaja más?" hint2="Sube con triángulos hasta las dos puntas de la plataforma del tanque. Una sola columna no aguanta tanto peso." hint3="Una torre angosta se rompe por abajo. Ensancha su base, o sujétala con cuerdas desde el lado de donde viene el viento." idea="El viento hace palanca sobre una torre: cuanto más separados están sus apoyos, menos fuerza soporta cada uno." story="Para que el agua llegue a todas las casas, la aldea necesita su tanque bien alto. ¡Pero ya viene la ventisca! Levanta una torre que lo sostenga ahí arriba durante 10 segundos, con ráfagas que soplan hacia la derecha.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="150" minlength="20" number="80" price="10" breakforce="33000" metreprice="20"/>
    <RopeProperties maxlength="520" minlength="20" number="12" price="10" breakforce="15000" metreprice="10"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="150" minlength="20" number="0" price="20" breakforce="60000" metreprice="25"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="450" posy="100" radiusposx="465" radiusposy="100" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="450" posy="100" radiusposx="485" radiusposy="100" radius="35" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="70" posy="800" radiusposx="80" radiusposy="800" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="830" posy="820" radiusposx="840" radiusposy="820" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="200" posy="940" radiusposx="210" radiusposy="940" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="300" posy="940" radiusposx="310" radiusposy="940" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="400" posy="940" radiusposx="410" radiusposy="940" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="500" posy="940" radiusposx="510" radiusposy="940" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="600" posy="940" radiusposx="610" radiusposy="940" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="700" posy="940" radiusposx="710" radiusposy="940" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="770"/>
            <Vertex posx="25" posy="762"/>
            <Vertex posx="50" posy="775"/>
            <Vertex posx="70" posy="795"/>
            <Vertex posx="82" posy="835"/>
            <Vertex posx="110" posy="850"/>
            <Vertex posx="128" posy="890"/>
            <Vertex posx="165" posy="912"/>
            <Vertex posx="190" posy="940"/>
            <Vertex posx="710" posy="940"/>
            <Vertex posx="738" posy="925"/>
            <Vertex posx="760" posy="896"/>
            <Vertex posx="790" posy="884"/>
            <Vertex posx="805" posy="848"/>
            <Vertex posx="830" posy="815"/>
            <Vertex posx="858" posy="796"/>
            <Vertex posx="880" posy="802"/>
            <Vertex posx="900" posy="790"/>
            <Vertex posx="900" posy="1000"/>
            <Vertex posx="0" posy="1000"/>
        </Terrain>
    </TerrainCollection>
    <GivenPieceCollection>
        <GivenPiece kind="platform" turn="clockwise" startposx="400" startposy="140" endposx="500" endposy="140"/>
    </GivenPieceCollection>
    <Vehicle kind="tank" heading="right" mass="3000" force="4000" speed="2" wagons="0"/>
</Stage>
