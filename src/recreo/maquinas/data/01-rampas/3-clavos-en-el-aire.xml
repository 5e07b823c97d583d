<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="119880" b="60" c="3350" d="4" width="1000" height="600" format="2" id="c1584aa8-bdd2-5526-aca1-8d1944e2e66b" name="Clavos en el aire" hint="La pelota cae derecho al pozo. ¿Cómo puedes desviarla hacia los aros?" hint2="Una rampa convierte la caída en avance. Los puntos fijos la sostienen en el aire." hint3="Pon un punto fijo bajo la pelota, a su izquierda, y otro al pie del aro grande. Únelos con una plataforma." idea="Una rampa desvía la caída y, al salir de ella, la pelota sigue avanzando mientras cae.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="460" minlength="40" number="3" price="90"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="15" minradius="5" number="4" price="10"/>
    <Ball posx="170" posy="120" radiusposx="185" radiusposy="120" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="800" posy="490" radiusposx="845" radiusposy="490" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection/>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="240" posy="600"/>
            <Vertex posx="232" posy="555"/>
            <Vertex posx="262" posy="520"/>
            <Vertex posx="300" posy="530"/>
            <Vertex posx="352" posy="500"/>
            <Vertex posx="390" posy="425"/>
            <Vertex posx="420" posy="495"/>
            <Vertex posx="462" posy="535"/>
            <Vertex posx="500" posy="450"/>
            <Vertex posx="560" posy="482"/>
            <Vertex posx="640" posy="508"/>
            <Vertex posx="738" posy="532"/>
            <Vertex posx="870" posy="532"/>
            <Vertex posx="915" posy="470"/>
            <Vertex posx="940" posy="400"/>
            <Vertex posx="926" posy="280"/>
            <Vertex posx="935" posy="155"/>
            <Vertex posx="900" posy="100"/>
            <Vertex posx="860" posy="68"/>
            <Vertex posx="790" posy="64"/>
            <Vertex posx="790" posy="0"/>
            <Vertex posx="1000" posy="0"/>
            <Vertex posx="1000" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="0" posy="0"/>
            <Vertex posx="790" posy="0"/>
            <Vertex posx="790" posy="64"/>
            <Vertex posx="765" posy="115"/>
            <Vertex posx="738" posy="66"/>
            <Vertex posx="688" posy="68"/>
            <Vertex posx="645" posy="130"/>
            <Vertex posx="612" posy="205"/>
            <Vertex posx="582" posy="135"/>
            <Vertex posx="535" posy="68"/>
            <Vertex posx="415" posy="64"/>
            <Vertex posx="372" posy="100"/>
            <Vertex posx="340" posy="148"/>
            <Vertex posx="312" posy="98"/>
            <Vertex posx="265" posy="64"/>
            <Vertex posx="120" posy="64"/>
            <Vertex posx="75" posy="105"/>
            <Vertex posx="40" posy="80"/>
            <Vertex posx="0" posy="110"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="0" posy="440"/>
            <Vertex posx="62" posy="430"/>
            <Vertex posx="100" posy="470"/>
            <Vertex posx="92" posy="520"/>
            <Vertex posx="118" posy="555"/>
            <Vertex posx="110" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
    </TerrainCollection>
    <CheckpointCollection>
        <Checkpoint posx="500" posy="285" radiusposx="545" radiusposy="285" radius="45" maxradius="0" minradius="0"/>
        <Checkpoint posx="331" posy="226" radiusposx="359" radiusposy="226" radius="28" maxradius="0" minradius="0"/>
        <Checkpoint posx="240" posy="190" radiusposx="264" radiusposy="190" radius="24" maxradius="0" minradius="0"/>
    </CheckpointCollection>
</Stage>
