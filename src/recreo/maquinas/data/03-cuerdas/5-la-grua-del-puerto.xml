<?xml version="1.0" ?>
<Stage setting="jungle" gravity="9.8" maxtime="0" a="127980" b="60" c="4886" d="5" width="1000" height="600" format="2" id="8207f234-23b3-543a-b900-ab44d6d8711c" name="La grúa del puerto" hint="Aquí no hay ramas. ¿De dónde cuelgas la rampa si no hay nada arriba?" hint2="Una cuerda solo tira, nunca empuja. Una barra sí empuja, y puede sostener un punto en lo alto." hint3="Levanta la barra en la orilla, ata su punta al punto fijo de atrás y cuelga de ella dos plataformas." idea="En una grúa, el mástil trabaja a compresión y las cuerdas a tensión: uno empuja y las otras tiran.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="240" minlength="40" number="1" price="60"/>
    <RopeProperties maxlength="360" minlength="40" number="6" price="15" breakforce="500"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="190" minlength="40" number="3" price="40"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="100" posy="235" radiusposx="115" radiusposy="235" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="830" posy="490" radiusposx="875" radiusposy="490" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="330" posy="300" radiusposx="340" radiusposy="300" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="190" posy="290" radiusposx="200" radiusposy="290" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="680" startposy="480" endposx="730" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="730" startposy="550" endposx="900" endposy="550" maxlength="0" minlength="0"/>
        <Obstacle startposx="900" startposy="550" endposx="950" endposy="470" maxlength="0" minlength="0"/>
        <Obstacle startposx="950" startposy="470" endposx="950" endposy="330" maxlength="0" minlength="0"/>
    </ObstacleCollection>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="190"/>
            <Vertex posx="40" posy="195"/>
            <Vertex posx="62" posy="225"/>
            <Vertex posx="66" posy="247"/>
            <Vertex posx="322" posy="290"/>
            <Vertex posx="335" posy="300"/>
            <Vertex posx="332" posy="330"/>
            <Vertex posx="290" posy="350"/>
            <Vertex posx="265" posy="420"/>
            <Vertex posx="285" posy="490"/>
            <Vertex posx="270" posy="540"/>
            <Vertex posx="320" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="640" posy="600"/>
            <Vertex posx="690" posy="578"/>
            <Vertex posx="760" posy="566"/>
            <Vertex posx="900" posy="566"/>
            <Vertex posx="960" posy="555"/>
            <Vertex posx="1000" posy="530"/>
            <Vertex posx="1000" posy="600"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="forbidden">
            <Vertex posx="270" posy="390"/>
            <Vertex posx="1000" posy="390"/>
            <Vertex posx="1000" posy="600"/>
            <Vertex posx="270" posy="600"/>
        </Zone>
    </ZoneCollection>
    <CheckpointCollection>
        <Checkpoint posx="500" posy="302" radiusposx="525" radiusposy="302" radius="25" maxradius="0" minradius="0"/>
        <Checkpoint posx="660" posy="322" radiusposx="685" radiusposy="322" radius="25" maxradius="0" minradius="0"/>
    </CheckpointCollection>
</Stage>
