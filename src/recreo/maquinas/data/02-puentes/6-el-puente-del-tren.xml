<?xml version="1.0" ?>
<Stage setting="mountains" gravity="9.8" maxtime="0" a="144720" b="60" c="8670" d="8" width="1200" height="600" heft="20" format="3" id="2368c563-c62f-5395-b923-172c51217330" name="El puente del tren" hint="El tren pesa mucho y las barras son cortas para un triángulo gigante. ¿Y si usas muchos pequeños?" hint2="Varios triángulos que comparten sus lados forman una viga larga y rígida: una armadura." hint3="Tiende cuatro plataformas, levanta un triángulo de barras sobre cada una y une las cuatro puntas." idea="Una armadura reparte el peso del tren entre sus triángulos: cada barra solo tiene que tirar o empujar.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="170" minlength="40" number="14" price="20" breakforce="26000"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="170" minlength="40" number="4" price="30" breakforce="30000"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="280" posy="277" radiusposx="295" radiusposy="277" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="1110" posy="280" radiusposx="1160" radiusposy="280" radius="50" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="380" posy="340" radiusposx="390" radiusposy="340" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="940" posy="340" radiusposx="950" radiusposy="340" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="335"/>
            <Vertex posx="380" posy="335"/>
            <Vertex posx="385" posy="348"/>
            <Vertex posx="370" posy="400"/>
            <Vertex posx="390" posy="460"/>
            <Vertex posx="350" posy="510"/>
            <Vertex posx="365" posy="555"/>
            <Vertex posx="330" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="940" posy="335"/>
            <Vertex posx="1200" posy="335"/>
            <Vertex posx="1200" posy="600"/>
            <Vertex posx="990" posy="600"/>
            <Vertex posx="970" posy="530"/>
            <Vertex posx="930" posy="460"/>
            <Vertex posx="945" posy="400"/>
            <Vertex posx="935" posy="348"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1200" posy="215"/>
            <Vertex posx="1130" posy="212"/>
            <Vertex posx="1075" posy="200"/>
            <Vertex posx="1050" posy="170"/>
            <Vertex posx="1085" posy="115"/>
            <Vertex posx="1120" posy="75"/>
            <Vertex posx="1155" posy="120"/>
            <Vertex posx="1200" posy="95"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="500" posy="600"/>
            <Vertex posx="535" posy="565"/>
            <Vertex posx="570" posy="572"/>
            <Vertex posx="600" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="730" posy="600"/>
            <Vertex posx="760" posy="555"/>
            <Vertex posx="795" posy="548"/>
            <Vertex posx="840" posy="600"/>
        </Terrain>
    </TerrainCollection>
    <CheckpointCollection>
        <Checkpoint posx="660" posy="280" radiusposx="705" radiusposy="280" radius="45" maxradius="0" minradius="0"/>
    </CheckpointCollection>
    <Vehicle kind="train" heading="right" mass="600" force="5000" speed="2.5" wagons="2"/>
</Stage>
