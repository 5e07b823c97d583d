<?xml version="1.0" ?>
<Stage setting="mountains" gravity="9.8" maxtime="0" a="144720" b="60" c="5103" d="5" width="1000" height="600" format="2" id="2368c563-c62f-5395-b923-172c51217330" name="El puente del tren" hint="Las barras son cortas para un solo triángulo gigante. ¿Y si usas muchos pequeños?" hint2="Varios triángulos que comparten sus lados forman una viga larga y rígida: una armadura." hint3="Tiende cuatro plataformas, levanta un triángulo de barras sobre cada una y une las cuatro puntas." idea="Una armadura reparte el peso entre sus triángulos: cada barra solo tiene que tirar o empujar.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="180" minlength="40" number="14" price="20" breakforce="800"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="165" minlength="40" number="4" price="30" breakforce="600"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="80" posy="205" radiusposx="95" radiusposy="205" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="895" posy="380" radiusposx="940" radiusposy="380" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="200" posy="280" radiusposx="210" radiusposy="280" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="800" posy="320" radiusposx="810" radiusposy="320" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="130"/>
            <Vertex posx="30" posy="150"/>
            <Vertex posx="59" posy="208"/>
            <Vertex posx="126" posy="261"/>
            <Vertex posx="193" posy="273"/>
            <Vertex posx="205" posy="286"/>
            <Vertex posx="190" posy="350"/>
            <Vertex posx="210" posy="430"/>
            <Vertex posx="170" posy="490"/>
            <Vertex posx="185" posy="545"/>
            <Vertex posx="150" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="796" posy="326"/>
            <Vertex posx="810" posy="320"/>
            <Vertex posx="825" posy="332"/>
            <Vertex posx="832" posy="405"/>
            <Vertex posx="860" posy="422"/>
            <Vertex posx="925" posy="422"/>
            <Vertex posx="945" posy="370"/>
            <Vertex posx="935" posy="300"/>
            <Vertex posx="885" posy="255"/>
            <Vertex posx="870" posy="215"/>
            <Vertex posx="910" posy="150"/>
            <Vertex posx="945" posy="110"/>
            <Vertex posx="975" posy="160"/>
            <Vertex posx="1000" posy="140"/>
            <Vertex posx="1000" posy="600"/>
            <Vertex posx="850" posy="600"/>
            <Vertex posx="830" posy="520"/>
            <Vertex posx="790" posy="440"/>
            <Vertex posx="805" posy="380"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="340" posy="600"/>
            <Vertex posx="375" posy="565"/>
            <Vertex posx="410" posy="572"/>
            <Vertex posx="440" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="570" posy="600"/>
            <Vertex posx="600" posy="555"/>
            <Vertex posx="635" posy="548"/>
            <Vertex posx="680" posy="600"/>
        </Terrain>
    </TerrainCollection>
    <CheckpointCollection>
        <Checkpoint posx="500" posy="272" radiusposx="535" radiusposy="272" radius="35" maxradius="0" minradius="0"/>
    </CheckpointCollection>
</Stage>
