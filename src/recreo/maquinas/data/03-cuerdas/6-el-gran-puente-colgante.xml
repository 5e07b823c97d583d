<?xml version="1.0" ?>
<Stage setting="jungle" gravity="9.8" maxtime="0" a="133920" b="60" c="5867" d="6" width="1000" height="600" budget="280" format="2" id="7fc3c0ce-64e9-5f75-86a4-3702a47ff209" name="El gran puente colgante" hint="Las cuerdas no llegan de las torres al centro del camino. ¿De qué más podrías colgarlo?" hint2="Una cuerda puede colgar de otras. Une dos de torre a torre, como un collar." hint3="Pon cinco plataformas en fila. Cuelga del collar las dos uniones del centro, y las otras dos, de las torres." idea="En un puente colgante, el cable principal recoge el peso del camino y lo lleva por tensión hasta las torres.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="390" minlength="40" number="10" price="15"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="110" minlength="40" number="5" price="30" breakforce="400"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="160" posy="335" radiusposx="175" radiusposy="335" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="830" posy="490" radiusposx="872" radiusposy="490" radius="42" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="250" posy="370" radiusposx="260" radiusposy="370" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="750" posy="420" radiusposx="760" radiusposy="420" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="140" posy="110" radiusposx="150" radiusposy="110" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="860" posy="110" radiusposx="870" radiusposy="110" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="150"/>
            <Vertex posx="30" posy="95"/>
            <Vertex posx="75" posy="60"/>
            <Vertex posx="115" posy="70"/>
            <Vertex posx="145" posy="105"/>
            <Vertex posx="135" posy="135"/>
            <Vertex posx="105" posy="165"/>
            <Vertex posx="115" posy="250"/>
            <Vertex posx="100" posy="310"/>
            <Vertex posx="122" posy="345"/>
            <Vertex posx="242" posy="363"/>
            <Vertex posx="254" posy="372"/>
            <Vertex posx="248" posy="410"/>
            <Vertex posx="215" posy="450"/>
            <Vertex posx="230" posy="520"/>
            <Vertex posx="200" posy="560"/>
            <Vertex posx="215" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1000" posy="140"/>
            <Vertex posx="965" posy="85"/>
            <Vertex posx="920" posy="55"/>
            <Vertex posx="880" posy="75"/>
            <Vertex posx="855" posy="105"/>
            <Vertex posx="865" posy="135"/>
            <Vertex posx="900" posy="175"/>
            <Vertex posx="885" posy="260"/>
            <Vertex posx="910" posy="350"/>
            <Vertex posx="900" posy="440"/>
            <Vertex posx="880" posy="520"/>
            <Vertex posx="840" posy="538"/>
            <Vertex posx="795" posy="530"/>
            <Vertex posx="775" posy="490"/>
            <Vertex posx="770" posy="428"/>
            <Vertex posx="748" posy="418"/>
            <Vertex posx="742" posy="450"/>
            <Vertex posx="755" posy="510"/>
            <Vertex posx="725" posy="560"/>
            <Vertex posx="735" posy="600"/>
            <Vertex posx="1000" posy="600"/>
        </Terrain>
    </TerrainCollection>
    <CheckpointCollection>
        <Checkpoint posx="450" posy="370" radiusposx="470" radiusposy="370" radius="20" maxradius="0" minradius="0"/>
        <Checkpoint posx="550" posy="380" radiusposx="570" radiusposy="380" radius="20" maxradius="0" minradius="0"/>
        <Checkpoint posx="720" posy="397" radiusposx="740" radiusposy="397" radius="20" maxradius="0" minradius="0"/>
    </CheckpointCollection>
</Stage>
