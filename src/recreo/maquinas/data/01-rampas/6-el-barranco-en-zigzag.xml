<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="130680" b="60" c="10644" d="11" width="700" height="1000" format="2" id="a5636770-fc7f-55e9-9e91-84ccc4f194ef" name="El barranco en zigzag" hint="¿Cómo puede la pelota ir a un lado y luego al otro sin dejar de bajar?" hint2="La pelota acelera hacia el lado bajo de cada rampa. Deja sitio para que caiga a la siguiente." hint3="Lleva una plataforma desde cada punto fijo hasta el pie del aro que le sigue, y sujeta su punta con un punto fijo." idea="La gravedad siempre tira hacia abajo; la inclinación de cada rampa decide hacia qué lado acelera la pelota.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="400" minlength="40" number="4" price="50"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="15" minradius="5" number="4" price="20"/>
    <Ball posx="130" posy="70" radiusposx="145" radiusposy="70" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="555" posy="920" radiusposx="603" radiusposy="920" radius="48" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="90" posy="130" radiusposx="100" radiusposy="130" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="610" posy="350" radiusposx="620" radiusposy="350" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="90" posy="570" radiusposx="100" radiusposy="570" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="20"/>
            <Vertex posx="50" posy="30"/>
            <Vertex posx="72" posy="80"/>
            <Vertex posx="90" posy="130"/>
            <Vertex posx="70" posy="175"/>
            <Vertex posx="48" posy="260"/>
            <Vertex posx="70" posy="340"/>
            <Vertex posx="50" posy="420"/>
            <Vertex posx="58" posy="500"/>
            <Vertex posx="90" posy="570"/>
            <Vertex posx="66" posy="630"/>
            <Vertex posx="44" posy="720"/>
            <Vertex posx="70" posy="800"/>
            <Vertex posx="56" posy="880"/>
            <Vertex posx="92" posy="940"/>
            <Vertex posx="80" posy="1000"/>
            <Vertex posx="0" posy="1000"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="700" posy="90"/>
            <Vertex posx="660" posy="110"/>
            <Vertex posx="636" posy="180"/>
            <Vertex posx="650" posy="260"/>
            <Vertex posx="610" posy="350"/>
            <Vertex posx="636" posy="410"/>
            <Vertex posx="660" posy="500"/>
            <Vertex posx="640" posy="590"/>
            <Vertex posx="660" posy="680"/>
            <Vertex posx="632" posy="760"/>
            <Vertex posx="642" posy="850"/>
            <Vertex posx="630" posy="930"/>
            <Vertex posx="590" posy="968"/>
            <Vertex posx="505" posy="968"/>
            <Vertex posx="470" posy="935"/>
            <Vertex posx="440" posy="905"/>
            <Vertex posx="410" posy="935"/>
            <Vertex posx="340" posy="945"/>
            <Vertex posx="300" posy="965"/>
            <Vertex posx="290" posy="1000"/>
            <Vertex posx="700" posy="1000"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="367" posy="948"/>
            <Vertex posx="367" posy="928"/>
            <Vertex posx="398" posy="928"/>
            <Vertex posx="376" posy="898"/>
            <Vertex posx="392" posy="898"/>
            <Vertex posx="370" posy="870"/>
            <Vertex posx="383" posy="870"/>
            <Vertex posx="360" posy="840"/>
            <Vertex posx="337" posy="870"/>
            <Vertex posx="350" posy="870"/>
            <Vertex posx="328" posy="898"/>
            <Vertex posx="344" posy="898"/>
            <Vertex posx="322" posy="928"/>
            <Vertex posx="353" posy="928"/>
            <Vertex posx="353" posy="948"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="675" posy="111"/>
            <Vertex posx="675" posy="95"/>
            <Vertex posx="699" posy="95"/>
            <Vertex posx="682" posy="72"/>
            <Vertex posx="694" posy="72"/>
            <Vertex posx="677" posy="51"/>
            <Vertex posx="687" posy="51"/>
            <Vertex posx="670" posy="28"/>
            <Vertex posx="653" posy="51"/>
            <Vertex posx="663" posy="51"/>
            <Vertex posx="646" posy="72"/>
            <Vertex posx="658" posy="72"/>
            <Vertex posx="641" posy="95"/>
            <Vertex posx="665" posy="95"/>
            <Vertex posx="665" posy="111"/>
        </Terrain>
    </TerrainCollection>
    <CheckpointCollection>
        <Checkpoint posx="400" posy="180" radiusposx="440" radiusposy="180" radius="40" maxradius="0" minradius="0"/>
        <Checkpoint posx="300" posy="400" radiusposx="340" radiusposy="400" radius="40" maxradius="0" minradius="0"/>
        <Checkpoint posx="400" posy="640" radiusposx="440" radiusposy="640" radius="40" maxradius="0" minradius="0"/>
    </CheckpointCollection>
</Stage>
