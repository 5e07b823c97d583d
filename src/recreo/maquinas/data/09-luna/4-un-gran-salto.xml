<?xml version="1.0" ?>
<Stage setting="moon" gravity="1.6" maxtime="0" a="119880" b="60" c="4383" d="5" width="1000" height="600" format="2" id="c216c09f-7d23-5b74-8231-49014daa7c5e" name="Un gran salto" hint="Un cohete empuja la pelota por el suelo. ¿Cómo conviertes esa carrera en un salto?" hint2="Una rampa desvía la velocidad hacia arriba, y con poca gravedad el vuelo es alto y largo." hint3="Acuesta un cohete detrás de la pelota. Sube una plataforma hacia el primer aro y sujétala con un punto fijo." idea="Lanzada con la misma velocidad, una pelota llega seis veces más alto y más lejos en la Luna que en la Tierra.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="220" minlength="40" number="3" price="20"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="2" strength="70" number="2" price="80"/>
    <FixedPointProperties maxradius="15" minradius="5" number="2" price="10"/>
    <Ball posx="190" posy="500" radiusposx="205" radiusposy="500" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="795" posy="490" radiusposx="850" radiusposy="490" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="250" posy="520" radiusposx="260" radiusposy="520" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="420"/>
            <Vertex posx="35" posy="430"/>
            <Vertex posx="58" posy="465"/>
            <Vertex posx="65" posy="515"/>
            <Vertex posx="455" posy="515"/>
            <Vertex posx="458" posy="420"/>
            <Vertex posx="485" posy="388"/>
            <Vertex posx="512" posy="375"/>
            <Vertex posx="545" posy="405"/>
            <Vertex posx="575" posy="434"/>
            <Vertex posx="632" posy="425"/>
            <Vertex posx="680" posy="475"/>
            <Vertex posx="728" posy="535"/>
            <Vertex posx="795" posy="545"/>
            <Vertex posx="862" posy="535"/>
            <Vertex posx="925" posy="425"/>
            <Vertex posx="915" posy="330"/>
            <Vertex posx="940" posy="240"/>
            <Vertex posx="930" posy="160"/>
            <Vertex posx="965" posy="115"/>
            <Vertex posx="1000" posy="135"/>
            <Vertex posx="1000" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
    </TerrainCollection>
    <CheckpointCollection>
        <Checkpoint posx="510" posy="320" radiusposx="555" radiusposy="320" radius="45" maxradius="0" minradius="0"/>
        <Checkpoint posx="660" posy="390" radiusposx="705" radiusposy="390" radius="45" maxradius="0" minradius="0"/>
    </CheckpointCollection>
</Stage>
